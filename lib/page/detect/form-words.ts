// What forms say, one line a language or family. Text is matched in lower case, without Latin accents, and with
// camelCase and snake_case split into words.

const anyOf = (...lines: string[]): RegExp => new RegExp(lines.join('|'));

export function normalise(text: string): string {
  return text
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .normalize('NFD')
    .replace(/([a-z])[\u0300-\u036f]+/g, '$1')
    .normalize('NFKC')
    .replace(/ł/g, 'l')
    .replace(/[’`]/g, "'")
    .replace(/[\s_\-[\]$.]+/g, ' ');
}

export const SECRET = anyOf(
  'passw|pass ?phrase|\\bpass\\b|pwd|pswd|\\bpw\\b|kennwort|mot de passe|\\bmdp\\b|contrasen|\\bclave\\b|senha|palavra passe',
  'wachtwoord|hasl[oa]|hesl[oa]|losenord|kodeord|adgangskode|passord|salasan|sifre|jelsz|\\bparol',
  'парол|密[码碼]|パスワード|비밀번호',
);

export const NEW = anyOf(
  '\\bnew|new ?p|create|choose|\\bpick\\b|\\bset (a |your |up )?pass|desired|\\bselect (a |your )?pass',
  '\\bneue|wahle|festleg|erstell|vergeben|wunsch',
  'nouveau|choisi|\\bcree|defini|nuev[ao]|\\bcrea\\b|crear|elige|\\bnov[ae]\\b|\\bcri(e|ar)\\b|escolh|nuova|scegli',
  'nieuw|\\bkies|\\bnowe|utworz|\\bny(tt?)?\\b|\\buusi|\\byeni',
  'нов(ый|ого|ий)|придума|созда|新|[设設][置定]|创建|새 ?비밀',
);

export const CONFIRM = anyOf(
  'confirm|\\bconf\\b|\\bcnf|\\bcfm|again|repeat|\\bre ?(enter|type|pass|pwd|pw\\b)|verif|\\bcheck\\b|once more|\\bmatch',
  'bestatig|wiederhol|erneut|nochmal|repet|repit|retap|ressais|resais|a nouveau|de nuevo|vuelv[ae]|novamente|redigit',
  'conferm|ripet|reinseri|bevestig|herha+l|nogmaals|opnieuw|powtorz|potwierdz|potvr|znovu|bekr[aæ]ft|bekreft|upprepa|gentag|tekrar',
  'повтор|подтвер|підтверд|ещ[её] раз|确认|確認|再次|重复|重複|再入力|もう一度|확인|재입력',
);

export const CURRENT = anyOf(
  '\\bold|old ?p|current|\\bcurr?\\b|existing|previous|\\bpresent\\b|\\borig|temporary',
  '\\balte[sn]?\\b|aktuell|bisherig|derzeitig|ancien|actuel|\\bactual|anterior|antigu?a|\\batual|attuale|vecchia|corrente',
  'huidig|\\boude?\\b|\\bstare|obecne|aktualn|soucasn|nuvarande|nuv[æa]rende|gamm[ae]l|nykyinen|mevcut|\\beski',
  'стар(ый|ого|ий)|текущ|поточн|旧|舊|原密|原始|当前|目前|現在|現行|현재|기존',
);

/** Secrets that are not the account's password. */
export const OTHER_SECRET = anyOf(
  '\\bpin\\b|\\bcv[vc]|\\bcsc\\b|\\bssn\\b|social security|\\bcard\\b|captcha|\\bcode\\b|codigo|token|\\b(api|access|secret|license) key',
  'account number|routing|\\biban\\b|\\bkod\\b|код|验证码|驗證碼|コード|暗証',
);

/** Fields that may name a password, and still are not one. */
export const ABOUT_PASSWORD = anyOf(
  '\\bhint\\b|reminder|question|answer|\\botp\\b|\\btotp|\\b2fa|one ?time|hinweis|frage|antwort|indice|reponse|pregunta|respuesta',
  'pergunta|resposta|domanda|risposta|einmal|вопрос|подсказ|одноразов|提示问题|密码提示|答案|动态|ヒント|質問|ワンタイム',
);

export const IDENTITY = anyOf(
  'e ?mail|user ?(name|id)|phone|mobile|benutzer|identifiant|usuario|correo|логин|почт|用户名|邮箱|手机|メール',
);

export const SIGN_IN = anyOf(
  '\\b(log|sign) ?(in|on)|signin|login|logon|unlock|authenticate',
  'anmeld|einlogg|connexion|connecte|identifie|iniciar? (la )?se[sc]|entrar|ingres|accede|acess|\\baccedi|\\bentra\\b|inlog|aanmeld',
  'zaloguj|logowanie|prihlas|logga in|logg inn|kirjaudu|giris|autentific|bejelentkez|belepes|masuk|ang nhap',
  'войти|вход|увійти|авториз|登[录陆錄入]|ログイン|サインイン|로그인|ورود|دخول',
);

export const SIGN_UP = anyOf(
  'sign ?up|regist|\\breg\\b|\\bjoin|create|enrol|get started|\\bstart\\b|\\btrial|new (account|customer|user|member)|subscribe|become|open (an? )?account',
  'erstell|anlegen|eroffn|neukunde|neuer kunde|inscri|\\bcree[rz]|creation|nouveau (client|compte)|\\bcrear?\\b|\\bcri(ar|e)\\b|cadastr|unete|iscriv|aanmaken|\\bmaak',
  'rejestr|zaloz|utworz|vytvor|skapa|opret|rekister|kaydol|kayit|uye ol|regisztr|daftar|ang ky',
  'регистр|реєстр|созда|注册|註冊|创建|登録|作成|入会|가입|ثبت',
);

export const CHANGE = anyOf(
  'reset|change|update|\\bset\\b|recover|ander|zurucksetz|speichern|modifi|reinitialis|cambi|restablec|alterar|redefin|reimposta|wijzig',
  'zmien|измен|смен|сброс|восстанов|修改|重置|更改|変更|再設定|변경',
);

export const PROCEED = anyOf(
  'submit|continu|\\bnext\\b|\\bsave\\b|\\bsend\\b|\\bok\\b|\\bdone\\b|\\bgo\\b|confirm|finish|weiter|senden|valider|suivant|enviar|siguiente|guardar',
  'avanti|invia|verder|dalej|далее|продолж|сохран|提交|下一步|确定|次へ|送信',
);

/** Buttons that do something else than send the form. */
export const ASIDE = anyOf(
  'facebook|google|apple|twitter|github|linkedin|microsoft|paypal|\\bsso\\b|\\bshow\\b|\\bhide\\b|reveal|toggle|\\bclose\\b|cancel|generate|\\bcode\\b|验证码',
);

export const FORGOT = anyOf(
  "forgot|\\blost\\b|can'?t (log|sign|access|remember)|trouble|(reset|recover) (your |my )?pass|need help",
  'vergessen|oubli|perdu|olvid|recuper|esquec|dimentic|vergeten|zapomn|pamietam|przypomnij|glomt|glemt|unohd|unuttum|uitat|elfelejt|\\blupa|\\bquen\\b',
  'забыл|забули|восстановить|напомнить|忘[记記了れ]|找回|찾기|잊으|فراموش|نسيت',
);

export const REMEMBER = anyOf(
  'remember|(keep|stay) (me )?(logged|signed)|auto ?login|persist|angemeldet|eingeloggt|merken|souvenir|rester connect|recordar|recuerd|lembr',
  'manter|ricorda|onthoud|ingelogd|zapamietaj|запомни|记住|記住|自动登录|保持|次回から|자동 ?로그인|로그인 (상태 )?유지',
);

export const TERMS = anyOf(
  '\\bagree|\\baccept|\\bterms\\b|newsletter|\\bagb\\b|akzeptier|stimme|bedingungen|conditions|\\bcg[uv]\\b|acepto|aceito|accett|termos|terminos',
  'voorwaarden|akkoord|regulamin|akceptuj|соглас|соглаш|принима|同意|協議|协议|規約|동의',
);

/** Said beside a sign-up form to people who should sign in instead, and the other way round. */
export const HAS_ACCOUNT = anyOf(
  'already (have|a |an |regist|signed|got|on)|^ ?have an account|(bereits|schon) (ein|regist|kunde|mitglied)|deja (un|inscrit|membre|client)|ya (tien|eres|esta)',
  'ja (tem|possui|sou|tenho)|hai gia|sei gia|al een account|masz juz|уже (есть|зарег)|已有|已经有|すでに|既に',
);

export const NO_ACCOUNT = anyOf(
  "(don'?t|do not) have an? |not (yet )?(a member|registered)|no account|new (to|here)\\b|need an account|noch (kein|nicht)|neu (bei|hier)|pas (encore|de compte)",
  'no (tien|eres)|nao (tem|possui)|non hai|nog geen|nie masz|нет (аккаунта|уч)|没有[账帐]|お持ちでない',
);

/** Talk of what a password must be like. */
export const STRENGTH = anyOf(
  '\\d ?\\+? ?(or more )?(char|zeichen|caract|caratt|teken|tecken|tegn|znak|символ|знак|个?字符|位|文字|자)',
  'strength|at least|mindestens|au moins|al menos|pelo menos|almeno|minstens|minim|не менее|强度|強度|至少',
);

/** Asking an account's owner to prove who they are. */
export const PROVE = anyOf(
  'delete|deactivate|close (your |my )?account|loschen|supprimer|eliminar|excluir|удалить|删除|削除',
);
