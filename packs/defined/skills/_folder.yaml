_id: definedSkills000
_key: "!folders!definedSkills000"
name: Skills
type: Item
folder: null
sorting: a
color: "#2f5446"
