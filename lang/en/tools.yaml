FOURFOLD:
  tools:
    play:
      usage: "Usage: fourfold play [--json] FILE. The file holds one scenario, or an array of them."
      unreadable: "Cannot read {file}: {why}"
      tooLarge: "{file} is larger than {most} MB"
      notJson: "{file} is not JSON: {why}"
      scenario: Scenario {index}
    usage: |-
      fourfold                     Serve the practice table. PORT sets its port, and WORLDS its folder of worlds.
      fourfold install DIR         Put the system into the Foundry user folder DIR, the one that holds Data.
      fourfold play [--json] FILE  Play a scenario, or an array of them.
      fourfold --version           Print the version.
    unknown: "There is no command “{command}”. These are the commands:\n{usage}"
    serve:
      open: |-
        The practice table is open.
          As the GM:   {url}/
          As a player: {url}/?user=player
        Worlds are saved in {worlds}
      failed: "The practice table could not start on port {port}. Set PORT to another. {why}"
    install:
      usage: "Usage: fourfold install [--downgrade] DIR. DIR is the Foundry user folder, the one that holds Data."
      noData: "{folder} has no Data folder, so nothing was installed. Name the Foundry user folder, the one that holds Data."
      checkout: "{target} is a git checkout, and installing would delete it. Move it away first."
      newer: "{target} holds Fourfold {installed}, which is newer than {version}, so nothing was installed. Worlds that it saved may not open in an older one. To replace it anyway, add --downgrade."
      failed: "Cannot install into {target}: {why}"
      done: Fourfold {version} is installed in {target}. Restart Foundry to use it.
