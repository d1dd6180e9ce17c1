<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-dunzou">
    <comment>Dunzou document</comment>
    <comment xml:lang="zh_CN">Dunzou 文档</comment>
    <comment xml:lang="zh_TW">Dunzou 文件</comment>
    <sub-class-of type="application/json"/>
    <icon name="dunzou"/>
    <glob pattern="*.dunzou"/>
  </mime-type>
</mime-info>
