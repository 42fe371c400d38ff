FOURFOLD:
  tools:
    play:
      usage: "Usage: npm run -s play -- [--json] FILE. The file holds one scenario, or an array of them."
      arguments: "{why}"
      unreadable: "Cannot read {file}: {why}"
      tooLarge: "{file} is larger than {most} MB"
      notJson: "{file} is not JSON: {why}"
      scenario: Scenario {index}
