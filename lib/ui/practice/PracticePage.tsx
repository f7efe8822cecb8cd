import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { splitOwnPhrase } from '../../dice/learning/own-phrase';
import { t } from '../../extension/i18n';
import { Panel } from '../parts/Panel';
import { Title } from '../parts/Title';
import { OwnPhrase } from './OwnPhrase';
import { RECALL_HASH } from './Plan';
import { Recall } from './Recall';
import { Rounds } from './Rounds';
import { useHash } from './use-hash';

/** Without `pieces`, it asks for a phrase. */
export function PracticePage(props: { pieces: string[]; onBack?(): void }): JSX.Element {
  const [pieces, setPieces] = useState(props.pieces);
  const recalling = useHash() === RECALL_HASH;
  return (
    <main class="stack sheet">
      <div class="row spread">
        <Title>{t('practice')}</Title>
        {props.onBack && (
          <button type="button" onClick={props.onBack}>
            {t('backToRolls')}
          </button>
        )}
      </div>
      {pieces.length > 0 ? (
        <Rounds pieces={pieces} />
      ) : recalling ? (
        <Recall onPractise={setPieces} />
      ) : (
        <>
          <Panel title={t('ownTitle')}>
            <p>{t('ownHow')}</p>
            <OwnPhrase
              label={t('yourPhrase')}
              action={t('practice')}
              onPhrase={(text) => setPieces(splitOwnPhrase(text))}
            />
          </Panel>
          <Panel title={t('recallTitle')}>
            <p>{t('recallHow')}</p>
            <p>
              <a href={RECALL_HASH}>{t('recall')}</a>
            </p>
          </Panel>
        </>
      )}
      <p class="muted">{t('practiceNotStored')}</p>
    </main>
  );
}
