_id: vorrenSkills0000
_key: "!folders!vorrenSkills0000"
name: Skills
type: Item
folder: null
sorting: a
color: "#3d5a45"
