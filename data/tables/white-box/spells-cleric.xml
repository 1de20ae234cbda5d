<?xml version="1.0" encoding="UTF-8"?>
<!-- Cleric spells, by level. Open Game Content: see OGL.txt. -->
<rulebook>
  <!-- Level 1 -->
  <spell id="cure-light-wounds" title="Cure Light Wounds" list="cleric" level="1" range="Touch"
         duration="Instant" aliases="clw, heal, cause light wounds">
    <trait id="heals" amount="1d6+1"/>
    <trait id="fits-symbol" when="holy-symbols"/>
    <trait id="stocked"/>
    <p>Heals 1d6+1 hit points. Reversed, it deals as much.</p>
  </spell>

  <spell id="detect-chaos-cleric" title="Detect Chaos" list="cleric" level="1" range="120 ft."
         duration="1 hour" lasts="60" aliases="detect evil, detect law">
    <p>
      Senses Chaos in creatures, magic, thoughts and places, though not poison. Reversed, it senses
      Law.
    </p>
  </spell>

  <spell id="detect-magic-cleric" title="Detect Magic" list="cleric" level="1" range="60 ft."
         duration="20 minutes" lasts="20">
    <p>Senses magic on a place, a person or a thing.</p>
  </spell>

  <spell id="light-cleric" title="Light" list="cleric" level="1" range="120 ft." duration="2 hours"
         lasts="120" aliases="darkness">
    <p>
      A person or thing shines like a torch, 20 feet around. Reversed, it casts darkness as far.
    </p>
  </spell>

  <spell id="protection-from-chaos-cleric" title="Protection from Chaos" list="cleric" level="1"
         range="Caster" duration="2 hours" lasts="120"
         aliases="protection from evil, protection from law">
    <p>
      Chaotic monsters cannot reach the caster. Their attacks are at −1, and saves against them at
      +1. Reversed, it wards off Law.
    </p>
  </spell>

  <spell id="purify-food-and-drink" title="Purify Food and Drink" list="cleric" level="1"
         range="Touch or close" duration="Instant" aliases="putrefy">
    <p>Rids food and water for twelve of rot and poison. Reversed, it spoils them.</p>
  </spell>

  <!-- Level 2 -->
  <spell id="bless" title="Bless" list="cleric" level="2" range="One person" duration="1 hour"
         lasts="60" aliases="curse">
    <trait id="inflicts" against="blessed" save="none"/>
    <p>
      One person, not yet in a fight, gains +1 to hit; a hireling also takes heart. Reversed, it
      gives −1 and shakes morale.
    </p>
  </spell>

  <spell id="find-traps" title="Find Traps" list="cleric" level="2" range="30 ft."
         duration="20 minutes" lasts="20">
    <p>Reveals traps within range, magical or not.</p>
  </spell>

  <spell id="hold-person-cleric" title="Hold Person" list="cleric" level="2" range="180 ft."
         duration="90 minutes" lasts="90">
    <trait id="holds" amount="1d4" against="person" save="negates" bonus="-2"/>
    <p>
      Holds 1d4 people of human size or less fast, unless they save. Aimed at only one, the save is
      at −2.
    </p>
  </spell>

  <spell id="speak-with-animals" title="Speak with Animals" list="cleric" level="2" range="30 ft."
         duration="1 hour" lasts="60">
    <p>The caster talks with animals. They leave the party alone unless offended, and may help.</p>
  </spell>

  <!-- Level 3 -->
  <spell id="continual-light-cleric" title="Continual Light" list="cleric" level="3"
         range="120 ft." duration="Permanent until dispelled" aliases="continual darkness">
    <p>
      A person or thing shines like a torch, 20 feet around, for good. Reversed, it casts darkness
      as far.
    </p>
  </spell>

  <spell id="cure-disease" title="Cure Disease" list="cleric" level="3" range="Touch"
         duration="Instant" aliases="cause disease">
    <trait id="cures" against="diseased" when="holy-symbols=off"/>
    <trait id="cures" against="diseased blind" when="holy-symbols"/>
    <trait id="fits-symbol" when="holy-symbols"/>
    <p>Ends any disease, even a magical one. Reversed, it gives one that the referee picks.</p>
    <p when="holy-symbols">It also treats blindness.</p>
  </spell>

  <spell id="locate-object-cleric" title="Locate Object" list="cleric" level="3" range="90 ft."
         duration="1 minute per level" lasts-per-level="1">
    <p>Points the way to a thing that the caster has seen, or to one of a familiar kind.</p>
  </spell>

  <spell id="remove-curse-cleric" title="Remove Curse" list="cleric" level="3"
         range="Touch or close" duration="Instant">
    <trait id="cures" against="cursed"/>
    <p>Lifts one curse from a person or a thing.</p>
  </spell>

  <!-- Level 4 -->
  <spell id="cure-serious-wounds" title="Cure Serious Wounds" list="cleric" level="4" range="Touch"
         duration="Instant" aliases="csw, cause serious wounds">
    <trait id="heals" amount="3d6+3"/>
    <trait id="fits-symbol" when="holy-symbols"/>
    <p>Heals 3d6+3 hit points. Reversed, it deals as much.</p>
  </spell>

  <spell id="neutralize-poison" title="Neutralize Poison" list="cleric" level="4"
         range="Referee’s choice" duration="10 minutes" lasts="10" aliases="antidote">
    <trait id="cures" against="poisoned"/>
    <trait id="fits-symbol" when="holy-symbols"/>
    <p>Makes a poison harmless. It does not revive the dead.</p>
  </spell>

  <spell id="circle-of-protection-cleric" title="Protection from Chaos, 10 ft. Radius"
         list="cleric" level="4" range="10 ft. radius around caster" duration="2 hours" lasts="120"
         aliases="circle of protection, protection from evil">
    <p>
      Chaotic monsters cannot reach those within 10 feet. Their attacks are at −1, and saves against
      them at +1. Reversed, it wards off Law.
    </p>
  </spell>

  <spell id="speak-with-plants" title="Speak with Plants" list="cleric" level="4" range="30 ft."
         duration="1 hour" lasts="60">
    <p>The caster talks with plants, which obey as well as they can.</p>
  </spell>

  <spell id="sticks-to-snakes" title="Sticks to Snakes" list="cleric" level="4" range="120 ft."
         duration="1 hour" lasts="60">
    <p>
      Up to 2d8 sticks become obedient snakes, each 50% likely to be venomous. They turn back when
      killed.
    </p>
  </spell>

  <!-- Level 5 -->
  <spell id="commune" title="Commune" list="cleric" level="5" range="Caster" duration="3 questions">
    <p>
      The powers above answer three questions, once a week. The referee may allow six, once a year.
    </p>
  </spell>

  <spell id="create-food-and-drink" title="Create Food and Drink" list="cleric" level="5"
         range="Close" duration="Instant">
    <p>Makes a day’s food and water for 24 people or horses.</p>
  </spell>

  <spell id="dispel-chaos" title="Dispel Chaos" list="cleric" level="5" range="30 ft."
         duration="10 minutes" lasts="10" aliases="dispel evil, dispel law">
    <p>
      As Dispel Magic, against the spells, items, servants and sendings of Chaos. Reversed, it
      dispels Law.
    </p>
  </spell>

  <spell id="insect-plague" title="Insect Plague" list="cleric" level="5" range="480 ft."
         duration="1 day" lasts="1440">
    <p>
      Outdoors, raises a swarm 20 feet each way that goes where the caster sends it. Creatures under
      2 hit dice flee, with no save.
    </p>
  </spell>

  <spell id="quest-cleric" title="Quest" list="cleric" level="5" range="30 ft."
         duration="Until completed">
    <p>
      Binds a victim who fails a save to one task. Neglecting it brings a curse of the referee’s
      choosing.
    </p>
  </spell>

  <spell id="raise-dead" title="Raise Dead" list="cleric" level="5" range="Line of sight"
         duration="See below" aliases="resurrect, revive">
    <trait id="raises" amount="4" lasts="20160"/>
    <p>
      Revives a human, dwarf, elf or halfling who has been dead no more than 4 days, and 4 more for
      each caster level over 8. It may fail on a low Constitution, and recovery takes two weeks.
    </p>
    <p ruling="yes">The days count from the minute of death. The referee rules on what someone who is
      recovering can do.</p>
  </spell>
</rulebook>
