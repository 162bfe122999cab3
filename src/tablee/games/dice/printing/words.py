"""The printed dice game's words. `[ruling]` and `[ours]` are printed as marks."""

from __future__ import annotations

from tablee.core.text import Text

ONE_TURN = Text("Un seul tour chacun [ours]", "One turn each [ours]")
SEVERAL_TURNS = Text("{turns} tours chacun [ours]", "{turns} turns each [ours]")
MOST_DICE = Text(
    "On prend toujours la rangée qui a le plus de dés",
    "We always take the row with the most dice",
)

ROW = {
    "free": Text(
        "Choisis une rangée où tu n’as pas de jeton et qui te rapporte un point ou plus. [ruling]",
        "Pick a row where you have no token and that earns you at least one point. [ruling]",
    ),
    "most": Text(
        "Parmi les rangées où tu n’as pas de jeton et qui rapportent, "
        "prends celle qui a le plus de dés.",
        "Of the rows where you have no token and can earn points, take the one with the most dice.",
    ),
}

FIXED = {
    "prepare-title": Text("Pour commencer", "Getting ready"),
    "prepare": Text(
        "Pose le plateau, les cinq dés et les six jetons dorés au milieu. "
        "Chacun prend les six jetons d’une couleur. Le plus jeune commence.",
        "Put the board, the five dice and the six golden tokens in the middle. "
        "Each player takes the six tokens of one colour. The youngest starts.",
    ),
    "turn-title": Text("À ton tour", "On your turn"),
    "enchant": Text("Enchante un personnage", "Enchant a character"),
    "enchant-how": Text(
        "Prends un jeton doré, n’importe lequel. [ruling] Pendant tout ton tour, "
        "les dés de ce personnage comptent pour la rangée de ton choix.",
        "Take a golden token, any of them. [ruling] For your whole turn, "
        "that character's dice count for the row you choose.",
    ),
    "throw": Text("Lance jusqu’à trois fois", "Throw up to three times"),
    "throw-how": Text(
        "Après chaque lancer, garde les dés que tu veux et relance les autres. "
        "Tu peux relancer un dé déjà gardé.",
        "After each throw, keep the dice you like and throw the others again. "
        "You may throw a die that you kept before.",
    ),
    "row": Text("Compte tes dés", "Count your dice"),
    "count-how": Text(
        "Compte ses dés et les dés enchantés, même s’il n’y a que ceux-là. [ruling]",
        "Count its dice and the enchanted ones, even if those are all you have. [ruling]",
    ),
    "place": Text("Pose ton jeton", "Place your token"),
    "place-how": Text(
        "Dans cette rangée, sur la case de ce nombre. Elle est prise\u00a0? "
        "Glisse à gauche jusqu’à une case libre\u00a0: son nombre, ce sont tes points.",
        "In that row, on the cell with that number. Is it taken? "
        "Slide left to the first free cell: its number is your points.",
    ),
    "five-title": Text("Cinq pareils\u00a0!", "Five of a kind!"),
    "five": Text(
        "Tout le monde applaudit. Cinq dés enchantés vont dans n’importe quelle rangée où tu n’as "
        "pas de jeton. Dans sa propre rangée, un dé enchanté ne compte qu’une fois.",
        "Everyone cheers. Five enchanted dice are good for any row where you have no token. "
        "In its own row, an enchanted die counts only once.",
    ),
    "nothing-title": Text("Rien ne rapporte\u00a0?", "Nothing scores?"),
    "nothing": Text(
        "Après le troisième lancer seulement, pose un jeton sur l’image d’une rangée où tu "
        "n’en as pas\u00a0: il vaut 0. [ruling] Il y a toujours de la place sur les images.",
        "Only after the third throw, put a token on the picture of a row where you have none: "
        "it is worth 0. [ruling] There is always room on the pictures.",
    ),
    "end-title": Text("Qui gagne\u00a0?", "Who wins?"),
    "end": Text(
        "Après le dernier tour, additionne tes cases\u00a0: le plus grand total gagne. "
        "À égalité, chacun enchante un personnage et lance les cinq dés une fois\u00a0: "
        "qui en a le plus gagne, sinon on recommence. [ruling] En solo, bats ton record\u00a0!",
        "After the last turn, add up your cells: the highest total wins. "
        "Tied players each enchant a character and throw five dice once: whoever gets the most "
        "of it wins, or they go again. [ruling] Alone, beat your best!",
    ),
    "players": Text("Joueurs", "Players"),
    "turns": Text("Tours chacun [ruling]", "Turns each [ruling]"),
    "board": Text("1 plateau", "1 board"),
    "golden": Text("6 jetons dorés", "6 golden tokens"),
    "coloured": Text("24 jetons, 6 par joueur", "24 tokens, 6 for each player"),
    "dice": Text("5 dés, à coller ou à plier", "5 dice, to stick or to fold"),
    "tokens-title": Text("Les jetons", "The tokens"),
    "tokens-how": Text(
        "Colle cette feuille sur du carton, puis découpe sur les traits fins.",
        "Glue this sheet to cardboard, then cut along the thin lines.",
    ),
    "stickers-title": Text("Les autocollants", "The stickers"),
    "stickers-how": Text(
        "Choisis la taille de tes dés. Chaque rangée habille un dé.",
        "Pick the size of your dice. Each row dresses one die.",
    ),
    "small-dice": Text("Pour des dés ordinaires (16\u00a0mm)", "For ordinary dice (16 mm)"),
    "big-dice": Text("Pour de gros dés (25\u00a0mm)", "For big dice (25 mm)"),
    "nets-title": Text("Les dés à plier", "The fold-up dice"),
    "nets-steps": (
        Text("Découpe sur le trait plein.", "Cut along the solid line."),
        Text("Plie sur les pointillés.", "Fold on the dotted lines."),
        Text("Colle les languettes à l’intérieur.", "Glue the tabs inside."),
    ),
    "print-how": Text(
        "D’un seul côté, sur du papier épais. Pour les autocollants, "
        "du papier adhésif ou un peu de colle.",
        "On one side, on thick paper. For the stickers, use sticky paper or a little glue.",
    ),
    "cut-how": Text(
        "Découpe les jetons. Le plateau, lui, reste entier.",
        "Cut out the tokens. The board stays whole.",
    ),
    "make-dice": Text("Fais tes dés", "Make dice"),
    "make-dice-how": Text(
        "Habille cinq dés avec les autocollants. Tu n’as pas de dés\u00a0? Plie ceux en papier.",
        "Dress five dice with the stickers. No dice? Fold the paper ones.",
    ),
    "blank-title": Text("Dessine tes personnages", "Draw your characters"),
}
