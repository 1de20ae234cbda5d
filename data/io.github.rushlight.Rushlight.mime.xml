<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rushlight-campaign+xml">
    <comment>Rushlight campaign</comment>
    <sub-class-of type="application/xml"/>
    <icon name="io.github.rushlight.Rushlight"/>
    <glob pattern="*.rushlight"/>
    <magic priority="80">
      <match type="string" offset="0:64" value="&lt;campaign format="/>
    </magic>
  </mime-type>
</mime-info>
