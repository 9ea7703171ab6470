"""What released cards once printed, and files may have copied. Only ever add to this. `#` stands for a number."""

OPENINGS = ("In place of a normal skill:",)

SUBJECTS = {
    "self": ("This card", "このカードは"),
    "all allies": ("Every ally", "味方全体は"),
    "front allies": ("Every front-row ally", "前列の味方は"),
    "back allies": ("Every back-row ally", "後列の味方は"),
}
"""By reach, in English and Japanese. Any of these could stand before a trait."""
SAME_SUBJECT = ("It", "また、")

TRAITS = {
    "boost #": ("deals # more damage", "与えるダメージ＋#"),
    "boost # normal": ("deals # more damage with normal skills", "通常スキルで与えるダメージ＋#"),
    "boost # spend": ("deals # more damage with spend skills", "消費スキルで与えるダメージ＋#"),
    "boost # vs status": ("deals # more damage to Sick or Locked enemies", "異常状態の敵に与えるダメージ＋#"),
    "guard #": ("takes # less damage from attacks", "攻撃で受けるダメージ－#"),
    "guard # normal": ("takes # less damage from normal skills", "通常スキルで受けるダメージ－#"),
    "guard # spend": ("takes # less damage from spend skills", "消費スキルで受けるダメージ－#"),
    "block normal": ("takes no damage from normal skills", "通常スキルのダメージを受けない"),
    "block spend": ("takes no damage from spend skills", "消費スキルのダメージを受けない"),
    "expose #": ("takes # more damage from attacks", "攻撃で受けるダメージ＋#"),
    "immune move": ("cannot be moved to an empty square by enemies", "敵に空きマスへ移動させられない"),
    "immune swap": ("is immune to row swaps", "前後入れ替えの効果を受けない"),
    "immune lose star": ("is safe from losing stars to enemies", "敵に★を減らされない"),
    "immune gain star": ("cannot be given stars by enemies", "敵に★を増やされない"),
    "immune sick": ("cannot be made Sick", "シックにならない"),
    "immune lock": ("cannot be Locked", "ロックされない"),
    "immune all": ("is immune to enemies' added effects", "敵の追加効果を受けない"),
    "hidden": ("cannot be targeted by enemy skills", "敵のスキルの対象にならない"),
    "rooted": ("cannot step", "自分では移動できない"),
    "no healing": ("cannot be healed", "HPを回復できない"),
    "extra star": ("gains 1 more star as each round starts", "ラウンド開始時に★が1つ多く増える"),
    "regenerate #": ("heals by # as each round starts", "ラウンド開始時にHPを#回復する"),
}

JAPANESE_BOOST = "この攻撃のダメージ＋#"
JAPANESE_HP_COST = "HPを#払う"
JAPANESE_STAR_COST = "★を#つ払う"
