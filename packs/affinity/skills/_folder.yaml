_id: affinitySkills00
_key: "!folders!affinitySkills00"
name: Skills
type: Item
folder: null
sorting: a
color: "#44505c"
