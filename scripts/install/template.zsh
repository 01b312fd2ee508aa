#compdef cgame
local offered='@RUN_OPTIONS@'
case $words[2] in
@CASES@
esac
if [[ $words[CURRENT-1] == --target ]]; then
    compadd linux windows
elif [[ $PREFIX == -* ]]; then
    compadd -- ${=offered}
else
    (( CURRENT == 2 )) && compadd @COMMAND_NAMES@
    _files
fi
