import { threadOf } from '../../domain/delivery.ts';
import { DOWNLOAD_SUBJECT } from '../../domain/model-download.ts';
import { send } from '../../queue/redraw.ts';
import type { Services } from '../services.ts';
import { onCard, type Actions } from './click.ts';

type Deps = Pick<Services, 'store' | 'jobs' | 'trialModel'>;

export const modelDownloadActions: Actions<Deps> = {
  // A worker handles the click, since it is a worker's memory and cache that decide which model is meant.
  queued: {
    'model.download': onCard(['turn', 'download'], async (deps, { action, card, person, target }) => {
      if (action.endsWith('.stop')) return deps.trialModel.stop(person);
      await deps.trialModel.allow(person, target.id);
      if (card.content.type === 'download') return;
      await send(deps, {
        ...threadOf(card),
        id: `${card.id}-download`,
        subject: DOWNLOAD_SUBJECT,
        user: card.user,
        language: card.language,
        content: { type: 'download' },
      });
    }),
  },
};
