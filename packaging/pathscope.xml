<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pathscope">
    <comment>Pathscope scene</comment>
    <sub-class-of type="application/json"/>
    <icon name="pathscope"/>
    <glob pattern="*.pathscope"/>
  </mime-type>
</mime-info>
