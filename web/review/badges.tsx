import type { ReactNode } from 'react';
import { voiceOf } from '../../cards/texts/index.ts';
import type { Findings, Standing } from '../../src/workflows/standing.ts';
import type { ReviewSummary } from '../../src/workflows/view.ts';
import { Badge } from '../parts/states.tsx';
import { useReader } from '../reader.ts';

const STATES = {
  running: 'card.running',
  proposed: 'card.proposed',
  failed: 'task.failed',
  validated: 'web.state_validated',
  refused: 'web.state_refused',
} as const;

export function StateBadge({ state, ...review }: Pick<ReviewSummary, 'state' | 'workflow' | 'validator'>): ReactNode {
  return <Badge state={state}>{useReader(voiceOf(review)).say(STATES[state])}</Badge>;
}

export function StandingBadge({ standing }: { standing: Standing }): ReactNode {
  return <Badge state={standing}>{useReader().say(`status.${standing}`)}</Badge>;
}

export function Counts({ counts }: Pick<Findings, 'counts'>): ReactNode {
  const { say } = useReader();
  return (
    <span className="row">
      {counts.map(([standing, count]) => (
        <Badge key={standing} state={standing}>
          {say(`status.${standing}`)} <b>{count}</b>
        </Badge>
      ))}
    </span>
  );
}
