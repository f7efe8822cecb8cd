const splitNames = (names: string): Set<string> => new Set(names.split(/\s+/));

const NAMES = {
  /** "Word", in the languages that lists come in. */
  word: splitNames(`word words wordlist diceword dicewords headword headwords wordform spelling ortho wort wörter worter
    wortliste mot mots palabra palabras palavra palavras parola parole paraula paraules woord woorden ord sana sanat słowo
    słowa wyraz slovo slova szó szavak cuvânt cuvinte kelime sözcük kata λέξη λέξεις слово слова дума מילה מילים كلمة الكلمة
    کلمه واژه शब्द từ 単語 词 词语 单词 單詞 詞語 단어`),
  /** What else a column of words is called. */
  entry:
    splitNames(`lemma lemmas lemme term terms entry entries item items name names token tokens vocabulary vocab keyword
    keywords text value values list nouns verbs adjectives noun verb adjective english begriff terme término label
    animals plants birds fruits foods colors colours places cities countries objects things substantive verben adjektive
    noms verbes adjectifs sustantivos verbos adjetivos`),
  /** What stands beside the words. */
  other: splitNames(`id key code no nr number index rank roll rolls dice count freq frequency length category group type
    class tag tags topic theme level pos source note notes comment comments remark remarks definition meaning description
    example translation pronunciation ipa hint synonym synonyms plural author language kategorie notiz notizen bedeutung
    catégorie définition categoría notas definición`),
};

type NameRank = keyof typeof NAMES;

/** What a cell says of its column, if it is a name that columns are given: `Word`, `word_list`, `English words`. */
export function nameRank(cell = ''): NameRank | undefined {
  const parts = cell
    .normalize()
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .match(/[\p{L}\p{M}]+/gu);
  if (!parts || parts.length > 3) return undefined;
  // In `word count` and `word type` the other part decides.
  return (['other', 'word', 'entry'] as const).find((rank) => parts.some((part) => NAMES[rank].has(part)));
}
