// Hepburn spelling, kana by kana, as it is typed on a keyboard: long vowels are written out (がっこう is gakkou).

const ROWS = {
  あいうえお: 'a i u e o',
  かきくけこ: 'ka ki ku ke ko',
  がぎぐげご: 'ga gi gu ge go',
  さしすせそ: 'sa shi su se so',
  ざじずぜぞ: 'za ji zu ze zo',
  たちつてと: 'ta chi tsu te to',
  だでど: 'da de do',
  なにぬねの: 'na ni nu ne no',
  はひふへほ: 'ha hi fu he ho',
  ばびぶべぼ: 'ba bi bu be bo',
  ぱぴぷぺぽ: 'pa pi pu pe po',
  まみむめも: 'ma mi mu me mo',
  やゆよ: 'ya yu yo',
  らりるれろ: 'ra ri ru re ro',
  わん: 'wa n',
  ゃゅょ: 'Ya Yu Yo',
};

const LETTERS = new Map(
  Object.entries(ROWS).flatMap(([row, sounds]) => sounds.split(' ').map((sound, column) => [row[column], sound])),
);

/** ん before a vowel or y needs an apostrophe, and っち is spelt both tchi and cchi. */
const UNCLEAR = /ん[あいうえおやゆよ]|っち/;

/**
 * @param {string} kana
 * @returns {string | undefined} Nothing for a word whose spelling is in doubt, as is that of ぢ, づ and を.
 */
export function romaji(kana) {
  const composed = kana.normalize();
  const spelt = [...composed]
    .map((sign) => LETTERS.get(sign) ?? sign)
    .join('')
    .replace(/(sh|ch|j)iY/g, '$1')
    .replaceAll('iY', 'y')
    .replace(/っ([bdgkpst])/g, '$1$1');
  return /^[a-z]+$/.test(spelt) && !UNCLEAR.test(composed) ? spelt : undefined;
}
