<tileset name="set" tilewidth="3" tileheight="3" margin="1" spacing="0" tilecount="4" columns="2">
 <tileoffset x="1" y="-1"/>
 <image source="../tiles.png" width="8" height="8"/>
 <tile id="0"><animation><frame tileid="1" duration="10"/><frame tileid="3" duration="20"/></animation></tile>
 <tile id="1" type="gold">
  <properties><property name="one_way" type="bool" value="true"/><property name="ding" type="file" value="a.wav"/></properties>
  <objectgroup><object x="0" y="0"><polygon points="0,0 3,0 1,1 0,3"/></object><object x="1" y="1"><polyline points="0,0 2,2"/></object></objectgroup>
 </tile>
</tileset>
