@FISH_COMMANDS@
@FISH_OPTIONS@
complete -c cgame -n '__fish_seen_subcommand_from fuse' -l target -x -a 'linux windows'
