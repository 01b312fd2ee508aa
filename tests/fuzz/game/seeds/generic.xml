<TextureAtlas imagePath="../tiles.png">
 <sprite n="c" x="0" y="0" w="2" h="2" oX="1" oY="1" oW="4" oH="4" pX="0.5" pY="1"/>
</TextureAtlas>
