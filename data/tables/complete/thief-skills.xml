<?xml version="1.0" encoding="UTF-8"?>
<!-- Thieving, by level and by race. Open Game Content: see OGL.txt. -->
<rulebook>
  <table id="thief-skills" title="Thief Skills" key="Level"
         aliases="climb walls, pick locks, hide in shadows, move silently, pick pockets" tab="classes"
         order="13">
    <column id="climb" title="Climb" type="number" out-of="100"/>
    <column id="delicate-tasks" title="Traps" type="number" out-of="100"/>
    <column id="hear" title="Hear" type="number" out-of="6"/>
    <column id="hide" title="Hide" type="number" out-of="100"/>
    <column id="move-silently" title="Sneak" type="number" out-of="100"/>
    <column id="open-locks" title="Locks" type="number" out-of="100"/>
    <row on="1"><cell>85</cell><cell>15</cell><cell>3</cell><cell>10</cell><cell>20</cell><cell>10</cell></row>
    <row on="2"><cell>86</cell><cell>20</cell><cell>3</cell><cell>15</cell><cell>25</cell><cell>15</cell></row>
    <row on="3"><cell>87</cell><cell>25</cell><cell>4</cell><cell>20</cell><cell>30</cell><cell>20</cell></row>
    <row on="4"><cell>88</cell><cell>30</cell><cell>4</cell><cell>25</cell><cell>35</cell><cell>25</cell></row>
    <row on="5"><cell>89</cell><cell>35</cell><cell>4</cell><cell>30</cell><cell>40</cell><cell>30</cell></row>
    <row on="6"><cell>90</cell><cell>40</cell><cell>4</cell><cell>35</cell><cell>45</cell><cell>35</cell></row>
    <row on="7"><cell>91</cell><cell>45</cell><cell>5</cell><cell>40</cell><cell>50</cell><cell>40</cell></row>
    <row on="8"><cell>92</cell><cell>50</cell><cell>5</cell><cell>55</cell><cell>60</cell><cell>55</cell></row>
    <row on="9"><cell>93</cell><cell>60</cell><cell>5</cell><cell>65</cell><cell>70</cell><cell>65</cell></row>
    <row on="10"><cell>94</cell><cell>70</cell><cell>5</cell><cell>75</cell><cell>80</cell><cell>75</cell></row>
    <row on="11"><cell>95</cell><cell>80</cell><cell>6</cell><cell>85</cell><cell>90</cell><cell>85</cell></row>
    <row on="12"><cell>96</cell><cell>90</cell><cell>6</cell><cell>95</cell><cell>100</cell><cell>95</cell></row>
    <row on="13"><cell>97</cell><cell>100</cell><cell>6</cell><cell>100</cell><cell>100</cell><cell>100</cell></row>
    <row on="14"><cell>98</cell><cell>100</cell><cell>6</cell><cell>100</cell><cell>100</cell><cell>100</cell></row>
    <row on="15"><cell>99</cell><cell>100</cell><cell>6</cell><cell>100</cell><cell>100</cell><cell>100</cell></row>
    <row on="16+"><cell>99</cell><cell>100</cell><cell>6</cell><cell>100</cell><cell>100</cell><cell>100</cell></row>
    <p>Monks use this table too. Traps covers every delicate task, such as picking a pocket, and Sneak is
      moving silently.</p>
  </table>

  <table id="assassin-skills" title="Assassin Skills" key="Level" tab="classes" order="14">
    <column id="climb" title="Climb" type="number" out-of="100"/>
    <column id="delicate-tasks" title="Traps" type="number" out-of="100"/>
    <column id="hear" title="Hear" type="number" out-of="6"/>
    <column id="hide" title="Hide" type="number" out-of="100"/>
    <column id="move-silently" title="Sneak" type="number" out-of="100"/>
    <column id="open-locks" title="Locks" type="number" out-of="100"/>
    <row on="3"><cell>85</cell><cell>15</cell><cell>3</cell><cell>10</cell><cell>20</cell><cell>10</cell></row>
    <row on="4"><cell>86</cell><cell>20</cell><cell>3</cell><cell>15</cell><cell>25</cell><cell>15</cell></row>
    <row on="5"><cell>87</cell><cell>25</cell><cell>4</cell><cell>20</cell><cell>30</cell><cell>20</cell></row>
    <row on="6"><cell>88</cell><cell>30</cell><cell>4</cell><cell>25</cell><cell>35</cell><cell>25</cell></row>
    <row on="7"><cell>89</cell><cell>35</cell><cell>4</cell><cell>30</cell><cell>40</cell><cell>30</cell></row>
    <row on="8"><cell>90</cell><cell>40</cell><cell>4</cell><cell>35</cell><cell>45</cell><cell>35</cell></row>
    <row on="9"><cell>91</cell><cell>45</cell><cell>5</cell><cell>40</cell><cell>50</cell><cell>40</cell></row>
    <row on="10"><cell>92</cell><cell>50</cell><cell>5</cell><cell>55</cell><cell>60</cell><cell>55</cell></row>
    <row on="11"><cell>93</cell><cell>60</cell><cell>5</cell><cell>65</cell><cell>70</cell><cell>65</cell></row>
    <row on="12"><cell>94</cell><cell>70</cell><cell>5</cell><cell>75</cell><cell>80</cell><cell>75</cell></row>
    <row on="13+"><cell>95</cell><cell>80</cell><cell>6</cell><cell>85</cell><cell>90</cell><cell>85</cell></row>
    <p>An assassin has the skills of a thief two levels lower.</p>
  </table>

  <table id="racial-skills" title="Thief Skills by Race" tab="characters" order="33">
    <column title="Race"/>
    <column id="delicate-tasks" title="Traps %" type="bonus"/>
    <column id="hide" title="Hide %" type="bonus"/>
    <column id="move-silently" title="Sneak %" type="bonus"/>
    <column id="open-locks" title="Locks %" type="bonus"/>
    <row id="dwarf"><cell>Dwarf</cell><cell>10</cell><cell>5</cell><cell>5</cell><cell>5</cell></row>
    <row id="elf"><cell>Elf</cell><cell>0</cell><cell>15</cell><cell>10</cell><cell>0</cell></row>
    <row id="half-elf"><cell>Half-elf</cell><cell>0</cell><cell>0</cell><cell>0</cell><cell>0</cell></row>
    <row id="halfling"><cell>Halfling</cell><cell>5</cell><cell>10</cell><cell>10</cell><cell>10</cell></row>
  </table>
</rulebook>
