import '../chat/chat.css';
import './chat.css';
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { post, queries } from '../api.ts';
import { Composer, useSending } from '../chat/composer.tsx';
import { useChats, useLiveChat } from '../chat/live.ts';
import { Messages, PAGE } from '../chat/page.tsx';
import { Failure, Pending } from '../parts/states.tsx';
import { useUser } from '../user.ts';
import type { Review } from './types.ts';

interface Props {
  review: Review;
  /** The finding that is unfolded. */
  chosen: Review['rows'][number] | undefined;
}

/** The reader's own conversation about this review. Their first message opens it. */
export function ReviewChat({ review, chosen }: Props): ReactNode {
  const { say } = useUser();
  const [count, setCount] = useState(PAGE);
  const { data: chat, error } = useLiveChat(review.chat, count);
  const usualMode = useChats().data?.agentMode;
  const [firstMode, setFirstMode] = useState<boolean>();
  const sending = useSending({ review: review.id, agentMode: review.chat ? undefined : firstMode });

  // A correction that is applied changes its card, and the findings and the document should follow at once.
  useEffect(() => {
    if (chat) void queries.invalidateQueries({ queryKey: [`/reviews/${review.id}/page`] });
  }, [chat, review.id]);

  return (
    <section className="chat review-chat" aria-label={say('ask.title')}>
      <Failure error={chat ? error : null} />
      {!review.chat && (
        <div className="opening">
          <h2>{say('ask.title')}</h2>
          <p>{say('ask.lead')}</p>
          <Suggestions
            review={review}
            chosen={chosen}
            onAsk={(text) => sending.isPending || sending.mutate({ text })}
          />
          <small>{say('ask.private')}</small>
        </div>
      )}
      {review.chat && !chat && <Pending error={error} />}
      {chat && (
        <Suspense fallback={<Pending />}>
          <Messages messages={chat.messages}>
            {chat.hasEarlier && (
              <button className="button" onClick={() => setCount(count + PAGE)}>
                {say('web.earlier')}
              </button>
            )}
          </Messages>
        </Suspense>
      )}
      <Composer
        sending={sending}
        placeholder={say('ask.placeholder')}
        takesFocus={false}
        about={chosen && say('ask.about', chosen)}
        agentMode={chat?.agentMode ?? firstMode ?? usualMode ?? false}
        onStop={chat?.isBusy ? () => void post(`/chats/${review.chat}/stop`) : undefined}
        onMode={(agentMode) =>
          review.chat ? void post(`/chats/${review.chat}/mode`, { agentMode }) : setFirstMode(agentMode)
        }
      />
    </section>
  );
}

function Suggestions({ review, chosen, onAsk }: Props & { onAsk: (text: string) => void }): ReactNode {
  const { say } = useUser();
  const open = chosen?.isOpen ? chosen : review.rows.find(({ isOpen }) => isOpen);
  const { changes, clauses } = review.markup;
  const hasOtherSide = review.kind !== 'hr_policy';
  const questions = [
    open && say('ask.why', { rule: open.rule }),
    open && say('ask.first'),
    hasOtherSide && changes.length + clauses.length > 0 && say('ask.email'),
    hasOtherSide && say('ask.accepted'),
  ];
  return questions
    .filter((text) => typeof text === 'string')
    .map((text) => (
      <button key={text} className="panel" onClick={() => onAsk(text)}>
        {text}
      </button>
    ));
}
