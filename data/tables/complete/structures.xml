<?xml version="1.0" encoding="UTF-8"?>
<!-- Structures and ships, whose hit points are structural points. Open Game Content: see OGL.txt. -->
<rulebook>
  <!-- Structures -->

  <monster id="castle-wall" title="Castle Wall" hd="40 hp" kinds="structure" aliases="curtain wall">
    <trait id="inert"/>
  </monster>

  <monster id="round-tower" title="Round Tower" hd="40 hp" kinds="structure">
    <trait id="inert"/>
    <p>A large one has up to 60 points.</p>
  </monster>

  <monster id="square-tower" title="Square Tower" hd="45 hp" kinds="structure">
    <trait id="inert"/>
  </monster>

  <monster id="bastion" title="Bastion" hd="40 hp" kinds="structure">
    <trait id="inert"/>
  </monster>

  <monster id="gatehouse" title="Gatehouse" hd="50 hp" kinds="structure">
    <trait id="inert"/>
  </monster>

  <monster id="gates" title="Gates" hd="30 hp" kinds="structure">
    <trait id="inert"/>
  </monster>

  <monster id="dirt-ramparts" title="Dirt Ramparts" hd="20 hp" kinds="structure">
    <trait id="inert"/>
  </monster>

  <monster id="stone-outbuilding" title="Stone Outbuilding" hd="30 hp" kinds="structure">
    <trait id="inert"/>
  </monster>

  <monster id="wooden-outbuilding" title="Wooden Outbuilding" hd="15 hp" kinds="structure">
    <trait id="inert"/>
  </monster>

  <monster id="mantlet" title="Mantlet or Palisade" hd="2 hp" kinds="structure" move="3">
    <trait id="inert"/>
  </monster>

  <monster id="trebuchet" title="Trebuchet" hd="5 hp" kinds="structure" aliases="heavy catapult" move="1">
    <trait id="inert"/>
  </monster>

  <monster id="mangonel" title="Mangonel" hd="3 hp" kinds="structure" aliases="light catapult" move="2">
    <trait id="inert"/>
  </monster>

  <monster id="battering-ram" title="Battering Ram" hd="2 hp" kinds="structure" move="1" move-note="up to 4">
    <trait id="inert"/>
  </monster>

  <monster id="siege-tower" title="Siege Tower" hd="4 hp" kinds="structure" move="1" move-note="up to 4">
    <trait id="inert"/>
  </monster>

  <!-- Ships -->

  <monster id="large-galley" title="Large Galley" hd="9 hp" kinds="ship" move="15"
           move-note="20 or 30 rowing harder">
    <trait id="inert"/>
    <p>Crew: 100 rowers, 50 warriors, 20 sailors.</p>
  </monster>

  <monster id="small-galley" title="Small Galley" hd="9 hp" kinds="ship" move="10"
           move-note="15 or 25 rowing harder">
    <trait id="inert"/>
    <p>Crew: 50 rowers, 20 warriors, 10 sailors.</p>
  </monster>

  <monster id="small-ship" title="Small Ship" hd="15 hp" kinds="ship">
    <trait id="inert"/>
    <p>Crew: 15 sailors.</p>
  </monster>

  <monster id="merchant-ship" title="Merchant Ship" hd="20 hp" kinds="ship">
    <trait id="inert"/>
    <p>Crew: 20 sailors.</p>
  </monster>

  <monster id="warship" title="Warship" hd="20 hp" kinds="ship">
    <trait id="inert"/>
    <p>Crew: 20 sailors, 80 warriors.</p>
  </monster>

  <monster id="longship" title="Longship" hd="10 hp" kinds="ship" move="12"
           move-note="18 or 25 rowing harder">
    <trait id="inert"/>
    <p>Crew: 10 sailors, 60 warriors or rowers.</p>
  </monster>

  <monster id="sailboat" title="Sailboat" hd="2 hp" kinds="ship" move="10" move-note="15 or 20 rowing harder">
    <trait id="inert"/>
    <p>Crew: 2 sailors.</p>
  </monster>
</rulebook>
