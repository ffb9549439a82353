<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="160" columns="16">
 <image source="tiles.png" width="256" height="160"/>
 <tile id="22">
  <properties>
   <property name="oneWay" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="oneWay" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="oneWay" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="600"/>
   <frame tileid="26" duration="600"/>
  </animation>
 </tile>
 <tile id="54">
  <properties>
   <property name="oneWay" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="oneWay" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="oneWay" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="57">
  <animation>
   <frame tileid="57" duration="600"/>
   <frame tileid="58" duration="600"/>
  </animation>
 </tile>
 <tile id="86">
  <properties>
   <property name="oneWay" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="oneWay" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="oneWay" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="89">
  <animation>
   <frame tileid="89" duration="600"/>
   <frame tileid="90" duration="600"/>
  </animation>
 </tile>
 <tile id="97">
  <animation>
   <frame tileid="97" duration="160"/>
   <frame tileid="98" duration="160"/>
   <frame tileid="99" duration="160"/>
   <frame tileid="100" duration="160"/>
  </animation>
 </tile>
 <tile id="102" type="ember"/>
</tileset>
