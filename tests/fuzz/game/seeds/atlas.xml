<TextureAtlas imagePath="../tiles.png">
 <SubTexture name="b" x="2" y="3" width="3" height="2" frameX="-1" frameY="0" frameWidth="4" frameHeight="3" pivotX="2" rotated="true"/>
</TextureAtlas>
