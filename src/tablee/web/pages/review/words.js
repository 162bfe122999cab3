export const WORDS = {
  title: { fr: "Revoir la partie", en: "Game review" },
  download: { fr: "Télécharger la partie", en: "Download the game" },
  openAnother: { fr: "Ouvrir une autre partie", en: "Open another game" },
  waiting: { fr: "Le coach regarde la partie…", en: "The coach is looking at the game…" },
  firstTime: {
    fr: "La première fois, cela peut prendre une minute.",
    en: "The first time, this can take a minute.",
  },
  notOver: {
    fr: "Cette partie n’est pas finie. On pourra la revoir à la fin.",
    en: "This game isn't over yet. It can be reviewed once it is.",
  },

  openTitle: { fr: "Ouvrir une partie enregistrée", en: "Open a saved game" },
  openHelp: {
    fr: "Choisissez le fichier d’une partie téléchargée, ou déposez-le sur cette page.",
    en: "Choose the file of a game that you downloaded, or drop it on this page.",
  },
  chooseFile: { fr: "Choisir un fichier", en: "Choose a file" },
  unreadable: {
    fr: "Impossible d’ouvrir «\u00a0{file}\u00a0». {reason}",
    en: "“{file}” can't be opened. {reason}",
  },
  whichGame: { fr: "Quelle partie de «\u00a0{file}\u00a0»\u00a0?", en: "Which game of “{file}”?" },
  onlyFirst: {
    fr: "Ce fichier est long\u00a0: voici ses premières parties.",
    en: "This is a long file: here are its first games.",
  },
  listed: { fr: "{number}. {title}\u00a0: {scores}", en: "{number}. {title}: {scores}" },

  chances: { fr: "Chances de gagner", en: "Chances to win" },
  expectedScore: { fr: "Score final attendu", en: "Expected final score" },
  exact: { fr: "Calcul exact", en: "Exact" },
  estimated: { fr: "Estimation", en: "Estimated" },
  back: { fr: "Coup précédent", en: "Previous move" },
  next: { fr: "Coup suivant", en: "Next move" },
  step: { fr: "Étape {step} sur {steps}", en: "Step {step} of {steps}" },

  coach: { fr: "Le mot du coach", en: "The coach's words" },
  listen: { fr: "Écouter", en: "Listen" },
  fromStart: { fr: "Revoir depuis le début", en: "Watch from the start" },
  end: { fr: "Fin de la partie", en: "The end" },
  cut: { fr: "La partie s’arrête ici", en: "The game stops here" },
  chose: { fr: "{who} choisit\u00a0: {move}", en: "{who} chooses to {move}" },
  idea: { fr: "L’idée du coach\u00a0: {move}", en: "The coach's idea: {move}" },
  won: { fr: "Bravo, {name}, tu as gagné\u00a0!", en: "Well done, {name}, you won!" },
  wellPlayed: { fr: "Bien joué, {name}\u00a0!", en: "Well played, {name}!" },
  allGood: { fr: "Tous tes choix étaient bons.", en: "All your choices were good." },
  goodChoices: {
    one: { fr: "Tu as fait {count} bon choix.", en: "You made {count} good choice." },
    other: { fr: "Tu as fait {count} bons choix.", en: "You made {count} good choices." },
  },
  lookTogether: {
    fr: "Cherchons ensemble des idées pour la prochaine fois.",
    en: "Let's look for ideas for next time.",
  },
  lucky: { fr: "La chance t’a souri.", en: "Luck smiled on you." },
  unlucky: {
    fr: "Cette fois, la chance n’était pas de ton côté.",
    en: "Luck wasn't on your side this time.",
  },

  numbers: { fr: "Les chiffres", en: "The numbers" },
  luckBrought: {
    fr: "Effet du hasard, juste avant ce choix\u00a0: {changes}",
    en: "Luck, just before this choice: {changes}",
  },
  hiddenBrought: {
    fr: "Effet des cartes cachées sur ce choix\u00a0: {changes}",
    en: "What hidden cards made of this choice: {changes}",
  },
  exactMoves: { fr: "{measure}, coup par coup (calcul exact)", en: "{measure}, by move (exact)" },
  estimatedMoves: {
    fr: "{measure}, coup par coup (estimation, sans rien savoir de plus que le joueur)",
    en: "{measure}, by move (estimated, knowing no more than the player)",
  },
  played: { fr: "joué", en: "played" },

  turningPoints: { fr: "Les grands moments", en: "Turning points" },
  calm: {
    fr: "Aucun coup n’a fait basculer cette partie.",
    en: "No single move swung this game.",
  },
  goodLuck: { fr: "Coup de chance\u00a0!", en: "Lucky!" },
  badLuck: { fr: "Pas de chance\u00a0!", en: "Unlucky!" },
  toRethink: { fr: "Un choix à revoir", en: "A choice to look at" },
  unseen: { fr: "Les cartes cachées ont décidé.", en: "The hidden cards decided." },
  dealt: { fr: "On distribue les cartes.", en: "The cards are dealt." },

  luckOrChoice: { fr: "Le hasard ou les choix\u00a0?", en: "Luck or choice?" },
  mostlyLuck: {
    fr: "Dans cette partie, c’est surtout le hasard qui a fait la différence.",
    en: "In this game, it was mostly luck that made the difference.",
  },
  mostlyChoice: {
    fr: "Dans cette partie, ce sont surtout les choix qui ont fait la différence.",
    en: "In this game, it was mostly choices that made the difference.",
  },
  both: {
    fr: "Dans cette partie, le hasard et les choix ont compté à peu près autant.",
    en: "In this game, luck and choices counted about as much.",
  },
  luck: { fr: "Hasard", en: "Luck" },
  choices: { fr: "Choix", en: "Choices" },
  atStart: { fr: "Au départ", en: "At the start" },
  ownChoices: { fr: "Ses choix", en: "Own choices" },
  othersChoices: { fr: "Choix des autres", en: "Others' choices" },
  atEnd: { fr: "À la fin", en: "At the end" },
  tally: {
    fr: "Bons choix\u00a0: {good} sur {all}, parmi ceux qui comptaient.",
    en: "Good choices: {good} of the {all} that mattered.",
  },
  exactMeans: {
    fr: "Ces valeurs sont calculées en supposant que la suite est jouée parfaitement.",
    en: "These values are computed for perfect play from each position on.",
  },
  estimatedMeans: {
    fr: "Le coach ne peut pas tout calculer ici\u00a0: les petits écarts ne prouvent rien.",
    en: "The coach can't compute everything here, so small gaps prove nothing.",
  },
  method: {
    fr: "Chaque choix est comparé au meilleur, d’après ce que le joueur pouvait savoir\u00a0: un choix parfait vaut zéro. Le reste est du hasard. Gains et pertes s’additionnent tout au long de la partie\u00a0: un total peut donc être très grand.",
    en: "Each choice is compared with the best one, from what the player could know, so a perfect choice counts as zero. The rest is luck. Gains and losses pile up over the game, so a total can be very large.",
  },
};

export const GRADES = {
  forced: { fr: "C’était le seul coup possible.", en: "That was the only move." },
  any: { fr: "Ici, tous les choix se valaient.", en: "Here, any choice was fine." },
  best: {
    fr: "Bravo, le coach n’a pas trouvé mieux\u00a0!",
    en: "Well done, the coach found nothing better!",
  },
  good: { fr: "C’est un bon choix\u00a0!", en: "That's a good choice!" },
  missed: { fr: "Le coach a une autre idée.", en: "The coach has another idea." },
};
