_id: realmsSkills0000
_key: "!folders!realmsSkills0000"
name: Skills
type: Item
folder: null
sorting: a
color: "#2f5446"
