<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.atlas_explorer.AtlasExplorer</id>
  <name>Atlas Explorer</name>
  <summary>Run and compare the scenario tests of Vintage Story mods</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Atlas Explorer is a test explorer for people who test Vintage Story mods and server forks with xUnit
      scenarios on the Atlas harness. It runs their compiled assemblies, shows each failure beside the
      server log, and compares runs and game installs. The same engine has a command line for CI.
    </p>
    <p>It is an independent runner, and includes neither the game nor the harness.</p>
  </description>
  <launchable type="desktop-id">atlas-explorer.desktop</launchable>
  <provides>
    <binary>atlas</binary>
    <binary>atlas-explorer</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
