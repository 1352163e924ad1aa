import { FileText, Info, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Title } from '../parts/simple-page.tsx';
import { useUser } from '../user.ts';
import { Composer, useSending } from './composer.tsx';
import { useChats } from './live.ts';

export function Welcome(): ReactNode {
  const { say, isTrial } = useUser();
  const [agentMode, setAgentMode] = useState<boolean>();
  const byDefault = useChats().data?.agentMode ?? false;
  const sending = useSending({ agentMode });
  return (
    <div className="welcome">
      <Title>{say('web.welcome')}</Title>
      <p className="lead">{say('web.welcome_more')}</p>
      <Composer sending={sending} agentMode={agentMode ?? byDefault} onMode={setAgentMode} />
      <div className="examples">
        {(['contract', 'policy'] as const).map((example) => (
          <button
            key={example}
            className="panel"
            disabled={sending.isPending}
            onClick={({ detail: clicks }) => clicks < 2 && sending.mutate({ example })}
          >
            {example === 'contract' ? <FileText /> : <Users />}
            <b>{say(`web.example_${example}`)}</b>
            <span>{say(`web.example_${example}_more`)}</span>
          </button>
        ))}
      </div>
      {isTrial && (
        <p className="notice">
          <Info /> <span>{say('web.trial')}</span>
        </p>
      )}
    </div>
  );
}
