<rulebook>
<monster id="a" hd="2+1" ac="5"><attack damage="1d6"><trait id="poison" bonus="2"/></attack><variant hd="3"/></monster>
<table id="t" die="1d4"><column id="n" type="number"/><column/><row on="1-3"><cell>2</cell><cell monster="a" count="1d4">A<and table="t"/></cell></row><row on="4+"><cell>3</cell><cell>2d4 a</cell></row></table>
<table id="v" from="t" merge="yes"><column acs="9 to 7" formula="19 - ac - n" least="1"/></table>
</rulebook>
