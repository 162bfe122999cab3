export const RULES = {
  cycle: {
    title: { fr: "Qui bat qui\u00a0?", en: "Who beats whom?" },
    words: {
      fr: "Le monstre attrape l’animal. L’animal mange le saucisson. Et le saucisson fait peur au monstre\u00a0! Il faut un nombre pareil, ou plus grand.",
      en: "The monster catches the animal. The animal eats the sausage. And the sausage scares the monster! Its number must be the same, or bigger.",
    },
    ruling: {
      fr: "Chaque famille a quatre cartes de chaque nombre, de 1 à 4.",
      en: "Each family has four cards of each number, from 1 to 4.",
    },
    ours: {
      fr: "Une option change cette répartition.",
      en: "An option changes how many there are of each.",
    },
  },
  draw: {
    title: { fr: "Pioche une carte", en: "Draw a card" },
    words: {
      fr: "Chacun reçoit un chasseur et cinq cartes secrètes. Le plus jeune commence. À ton tour, utilise ton chasseur si tu veux, pioche, puis joue une carte.",
      en: "Everyone gets a hunter and five secret cards. The youngest starts. On your turn, use your hunter if you like, draw, then play a card.",
    },
  },
  capture: {
    title: { fr: "Gagne la pile", en: "Win the pile" },
    words: {
      fr: "Si une de tes cartes bat celle du dessus, tu gagnes toute la pile. Ta carte reste au milieu\u00a0: c’est la nouvelle pile.",
      en: "If one of your cards beats the top one, you win the whole pile. Your card stays in the middle as the new pile.",
    },
    ruling: {
      fr: "Quand on peut gagner la pile, on doit le faire, avec la carte de son choix.",
      en: "If you can win the pile you must, with whichever card you like.",
    },
    ours: {
      fr: "Une option permet de poser une carte de la même famille à la place.",
      en: "An option lets you put down a card of the same family instead.",
    },
  },
  follow: {
    title: { fr: "Sinon, même famille", en: "If not, same family" },
    words: {
      fr: "Tu ne peux pas la battre\u00a0? Pose une carte de la même famille, petite ou grande. La pile grossit.",
      en: "Can't beat it? Put down a card of the same family, big or small. The pile grows.",
    },
  },
  discard: {
    title: { fr: "Sinon, jette une carte", en: "If not, throw one away" },
    words: {
      fr: "Si aucune de tes cartes ne va sur la pile, mets-en une à la défausse.",
      en: "If none of your cards goes on the pile, discard one.",
    },
    ruling: {
      fr: "Tout le monde peut voir les chasseurs, la pile, la défausse et les cartes gagnées.",
      en: "Everyone may see the hunters, the pile, the discards and the won cards.",
    },
  },
  end: {
    title: { fr: "Qui gagne\u00a0?", en: "Who wins?" },
    words: {
      fr: "Après la dernière carte piochée, on joue une dernière fois. Additionne les nombres de tes cartes gagnées. Le plus grand total gagne, et range le jeu\u00a0!",
      en: "After the last card is drawn, there is one last play. Add up the numbers on the cards that you won. The highest total wins, and tidies up the game!",
    },
    ruling: { fr: "À égalité, on gagne ensemble.", en: "Those who tie share the win." },
    ours: {
      fr: "Pour les plus jeunes, des options comptent les cartes plutôt que les points, ou retirent les chasseurs.",
      en: "For the youngest, options count cards rather than points, or leave the hunters out.",
    },
  },
};

export const HUNTER_NOTE = {
  fr: "Ce pouvoir n’est pas celui de la boîte. Il est facultatif et se joue avant de piocher.",
  en: "This is not the boxed game's power. It is optional, and comes before the draw.",
};
