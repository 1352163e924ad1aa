import { useMutation, useQuery } from '@tanstack/react-query';
import { Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import { translateMessage, type Message } from '../src/texts/index.ts';
import { post } from './api.ts';
import { SimplePage } from './parts/simple-page.tsx';
import { Failure, Pending } from './parts/states.tsx';
import { useUser } from './user.ts';

/** Sends a person to an MCP server's own page, to consent. */
export function AuthorizePage({ name }: { name: string }): ReactNode {
  const { say } = useUser();
  const begin = useMutation({
    mutationFn: () => post<{ url: string | null }>(`/servers/${encodeURIComponent(name)}/authorize`),
    onSuccess: ({ url }) => url && location.assign(url),
  });
  return (
    <SimplePage title={say('web.authorize', { name })} icon={<Plug size={32} />}>
      <p>{say(begin.data?.url === null ? 'web.no_consent' : 'web.authorize_more')}</p>
      <Failure error={begin.error} />
      <button className="button primary" disabled={begin.isPending} onClick={() => begin.mutate()}>
        {say('button.authorize')}
      </button>
    </SimplePage>
  );
}

/** The page that the MCP server redirects to after consent. Its code works once, so the request is never repeated. */
export function ConsentedPage(): ReactNode {
  const { say, language } = useUser();
  const { data, error } = useQuery({
    queryKey: ['consent'],
    queryFn: () =>
      post<{ name: string; status: Message }>('/consent', Object.fromEntries(new URLSearchParams(location.search))),
    staleTime: 'static',
    retry: false,
    refetchOnWindowFocus: false,
  });
  if (!data) return <Pending error={error} />;
  return (
    <SimplePage title={data.name} icon={<Plug size={32} />}>
      <p role="status">{translateMessage(language, data.status)}</p>
      <p>{say('web.consented')}</p>
    </SimplePage>
  );
}
