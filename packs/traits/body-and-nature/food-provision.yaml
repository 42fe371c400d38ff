_id: foodProvision000
_key: "!items!foodProvision000"
name: Food Provision
type: trait
img: systems/fourfold/icons/fruit-bowl.svg
flags:
  fourfold:
    manual: What going without the food costs.
folder: traitsBodyAndNat
system:
  slug: food-provision
  description: >-
    <p>Must have one particular food, so many times in a given span. Fruit batfolk, for one, need three meals of
    fruit a week. Going without is like starving, unless the creature's entry names another price.</p>

    <p>The sheet shows when the next such meal is due. Press <strong>Fed</strong> when it has had one.</p>
  origin: book
  parameters:
    - id: food
      label: Food
      type: text
      value: Fruit
    - id: meals
      label: Meals needed
      type: number
      value: 3
    - id: days
      label: Within this many days
      type: number
      value: 7
  rules:
    - kind: need
      need: food
      hours: "@days * 24 / max(1, @meals)"
