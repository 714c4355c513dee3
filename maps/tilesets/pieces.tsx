<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="pieces" tilewidth="76" tileheight="196" tilecount="260" columns="5">
 <tileoffset x="-6" y="4" />
 <grid orientation="isometric" width="64" height="32" />
 <image source="pieces.png" width="380" height="10192" />
 <tile id="0">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="biome" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="biome" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="biome" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="biome" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="biome" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="biome" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="biome" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="biome" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="biome" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="biome" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="boulder" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="boulder" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="boulder" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="boulder" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="boulder" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="mossy_rock" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="mossy_rock" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="mossy_rock" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="mossy_rock" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="mossy_rock" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="snowy_rock" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="snowy_rock" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="snowy_rock" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="snowy_rock" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="snowy_rock" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="red_rock" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="red_rock" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="red_rock" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="red_rock" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="red_rock" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="sea_rock" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="sea_rock" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="sea_rock" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="sea_rock" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="sea_rock" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="cairn" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="cairn" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="cairn" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="cairn" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="cairn" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="salt_heap" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="salt_heap" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="salt_heap" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="salt_heap" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="salt_heap" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="sinter_cone" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="sinter_cone" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="sinter_cone" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="sinter_cone" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="sinter_cone" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="bush" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="bush" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="bush" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="bush" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="bush" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="thornbush" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="thornbush" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="thornbush" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="thornbush" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="thornbush" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="gorse" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="gorse" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="gorse" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="gorse" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="gorse" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="agave" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="agave" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="agave" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="agave" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="agave" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="reeds" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="reeds" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="reeds" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="reeds" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="reeds" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="hedge" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="hedge" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="hedge" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="hedge" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="hedge" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="log" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="log" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="log" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="log" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="log" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="stump" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="stump" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="stump" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="stump" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="stump" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="driftwood" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="driftwood" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="driftwood" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="driftwood" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="driftwood" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="low_wall" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="low_wall" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="low_wall" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="low_wall" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="low_wall" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="fence" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="fence" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="fence" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="fence" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="fence" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="crates" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="crates" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="crates" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="crates" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="crates" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="barrels" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="barrels" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="barrels" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="barrels" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="barrels" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="campfire" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="campfire" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="campfire" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="campfire" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="campfire" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="rubble" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="rubble" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="rubble" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="rubble" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="rubble" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="brazier" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="brazier" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="brazier" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="brazier" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="brazier" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="tomb" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="tomb" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="tomb" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="tomb" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="tomb" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="chest" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="chest" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="chest" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="chest" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="cover" propertytype="Cover" value="half" />
   <property name="piece" propertytype="Piece" value="chest" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="tor_stack" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="tor_stack" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="tor_stack" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="tor_stack" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="tor_stack" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="standing_stone" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="standing_stone" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="standing_stone" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="standing_stone" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="standing_stone" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="hoodoo" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="hoodoo" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="hoodoo" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="hoodoo" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="hoodoo" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="sea_crag" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="sea_crag" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="sea_crag" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="sea_crag" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="sea_crag" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="salt_pillar" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="salt_pillar" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="salt_pillar" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="salt_pillar" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="salt_pillar" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="sinter_chimney" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="sinter_chimney" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="sinter_chimney" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="sinter_chimney" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="sinter_chimney" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="root_plate" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="root_plate" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="root_plate" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="root_plate" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="root_plate" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="bough" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="bough" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="bough" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="bough" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="bough" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="pine" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="pine" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="pine" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="pine" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="pine" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="snowy_pine" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="snowy_pine" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="snowy_pine" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="snowy_pine" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="snowy_pine" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="beech" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="beech" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="beech" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="beech" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="beech" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="oak" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="oak" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="oak" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="oak" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="oak" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="birch" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="birch" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="birch" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="birch" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="birch" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="juniper" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="juniper" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="juniper" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="juniper" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="juniper" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="willow" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="willow" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="willow" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="willow" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="willow" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="shore_pine" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="shore_pine" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="shore_pine" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="shore_pine" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="shore_pine" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="dead_tree" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="dead_tree" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="dead_tree" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="dead_tree" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="dead_tree" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="cactus" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="cactus" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="cactus" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="cactus" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="cactus" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="wall" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="wall" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="wall" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="wall" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="wall" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="tent" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="tent" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="tent" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="tent" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="tent" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="hut" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="hut" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="hut" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="hut" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="hut" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="pillar" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="pillar" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="pillar" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="pillar" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="pillar" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="statue" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="statue" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="statue" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="statue" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="statue" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="throne" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="throne" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="throne" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="throne" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="cover" propertytype="Cover" value="full" />
   <property name="piece" propertytype="Piece" value="throne" />
  </properties>
 </tile>
</tileset>
