<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="plants" tilewidth="64" tileheight="80" tilecount="4" columns="4" objectalignment="bottom">
 <image source="plants.png" width="256" height="80"/>
</tileset>
