import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { t } from '../../extension/i18n';
import {
  type Fit,
  FORMS,
  type Form,
  findFloor,
  type Request,
  resolveWordRecipe,
  wantedBits,
} from '../../generator/plan';
import { isForAccount } from '../../generator/purposes';
import { settle } from '../../generator/settle';
import { findGrade, shown } from '../../generator/strength';
import { foldRules } from '../../rules/limits';
import { bitsText } from '../text/figures';

type Found = Extract<Fit, { plan: unknown }>;

export interface FormActions {
  onPrefer?(form: Form): void;
  onDefault?(form: Form): void;
}

const findPasswordForm = (fit: Found): Form =>
  fit.kind === 'characters' ? 'characters' : fit.plan.layout.tail ? 'tail' : 'words';

/** One line on the form that the password took and on its weakness, with the other forms one click away. */
export function FormNote({
  request,
  fit,
  lead,
  onPrefer,
  onDefault,
}: FormActions & { request: Request; fit: Found; lead?: string }): JSX.Element {
  const form = findPasswordForm(fit);
  const weakness = findWeakness(request, fit);
  const isTight = fit.kind === 'words' ? fit.isTight : fit.reason === 'floor';
  const hasChoice =
    onPrefer && (isTight || (fit.kind === 'words' ? weakness === 'weakByRules' : fit.reason === 'asked'));
  const others = useOtherForms(request, hasChoice ? form : undefined);
  const line = [lead, reasonFor(request, fit), weakness && t(weakness)].filter(Boolean).join(' ');
  return (
    <>
      {line && <p class={weakness ? 'warning' : 'muted'}>{line}</p>}
      {others.length > 0 && (
        <div class="row links forms">
          {others.map(([other, bits]) => (
            <button type="button" class="link" key={other} onClick={() => onPrefer?.(other)}>
              {t(`form_${other}`)} ({bitsText(bits)})
            </button>
          ))}
          {isTight && request.prefer === form && form !== (request.belowFloor ?? 'tail') && (
            <button type="button" class="link" onClick={() => onDefault?.(form)}>
              {t('makeFormDefault')}
            </button>
          )}
        </div>
      )}
    </>
  );
}

const isGuessed = ({ policy }: Request): boolean =>
  !!policy?.rules.some(({ origin, kind }) => origin === 'guess' && kind === 'maxLength');

function reasonFor(request: Request, fit: Found): string {
  const { recipe } = request;
  if (isGuessed(request) && request.prefer !== 'words')
    return t('guessedLength', foldRules(request.policy?.rules ?? []).maxLength);
  if (fit.kind === 'words') {
    const [tail, { words }] = [fit.plan.layout.tail?.slots.length, resolveWordRecipe(request)];
    if (tail) return t('tailAdded', tail);
    return words > recipe.words && isForAccount(request.purpose) ? t('wordsForBits', words, recipe.leastBits) : '';
  }
  if (fit.reason !== 'mode') return t(`characters_${fit.reason}`);
  const { length } = fit.plan.slots;
  return length === (recipe.mode === 'pin' ? recipe.pinLength : recipe.length) ? '' : t('lengthChanged', length);
}

/** Who is to blame for a password that is weak, or short of the bits that were asked for. */
function findWeakness(request: Request, fit: Found) {
  if (request.purpose === 'username') return undefined;
  const { bits } = fit.plan;
  const [wanted, isWeak] = [shown(wantedBits(request)), findGrade(bits) === 'weak'];
  const isChosen = request.followsProse || request.policy?.confirmedBy === 'user';
  if (isChosen || (isGuessed(request) && request.prefer !== 'words'))
    return shown(bits) < findFloor(request) ? 'weakByChoice' : undefined;
  if (fit.kind === 'characters' && fit.reason !== 'mode')
    return isWeak || shown(bits) < findFloor(request) ? 'weakAtBest' : undefined;
  if (fit.kind === 'words' && wanted < request.recipe.leastBits) return 'bitsOutOfReach';
  if (!isWeak) return undefined;
  // Sampling and a site's classes take a little off any recipe.
  if (shown(bits) < wanted - 1) return fit.kind === 'words' ? 'weakByRules' : 'weakAtBest';
  return `weak_${request.recipe.mode}` as const;
}

/** The bits of a form, if the rules allow it. */
function planned(request: Request, prefer: Form): [Form, number][] {
  const { fit } = settle({ ...request, prefer });
  return 'plan' in fit && findPasswordForm(fit) === prefer ? [[prefer, fit.plan.bits]] : [];
}

/** The forms other than this one. A pattern makes planning slow, so under one each form is planned in a task of its own. */
function useOtherForms(request: Request, form: Form | undefined): [Form, number][] {
  const forms = useMemo(() => (form ? FORMS.filter((other) => other !== form) : []), [form]);
  const isSlow = request.policy?.rules.some(({ kind }) => kind === 'pattern');
  const [late, setLate] = useState<[Form, number][]>([]);
  useEffect(() => {
    if (!isSlow) return undefined;
    setLate([]);
    const timers = forms.map((other) => setTimeout(() => setLate((known) => [...known, ...planned(request, other)])));
    return () => timers.forEach(clearTimeout);
  }, [request, forms, isSlow]);
  return (
    useMemo(() => (isSlow ? undefined : forms.flatMap((other) => planned(request, other))), [request, forms, isSlow]) ??
    late
  );
}
