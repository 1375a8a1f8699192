<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tessera/Tessera/native">
    <file>harness.py</file>
    <file alias="harness.so">harness.bin</file>
  </gresource>
</gresources>
