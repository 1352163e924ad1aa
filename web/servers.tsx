import { useMutation, useQuery } from '@tanstack/react-query';
import { Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import { tell, type Message } from '../cards/texts/index.ts';
import { post } from './api.ts';
import { Sheet } from './parts/sheet.tsx';
import { Failure, Pending } from './parts/states.tsx';
import { useReader } from './reader.ts';

/** Sends a person to an MCP server's own page, to consent. */
export function AuthorizePage({ name }: { name: string }): ReactNode {
  const { say } = useReader();
  const begin = useMutation({
    mutationFn: () => post<{ url: string | null }>(`/servers/${encodeURIComponent(name)}/authorize`),
    onSuccess: ({ url }) => url && location.assign(url),
  });
  return (
    <Sheet title={say('web.authorize', { name })} icon={<Plug size={32} />}>
      <p>{say(begin.data?.url === null ? 'web.no_consent' : 'web.authorize_more')}</p>
      <Failure error={begin.error} />
      <button className="button primary" disabled={begin.isPending} onClick={() => begin.mutate()}>
        {say('button.authorize')}
      </button>
    </Sheet>
  );
}

/** Where that server sends them back to. Its code works once. */
export function ConsentedPage(): ReactNode {
  const { say, language } = useReader();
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
    <Sheet title={data.name} icon={<Plug size={32} />}>
      <p role="status">{tell(language, data.status)}</p>
      <p>{say('web.consented')}</p>
    </Sheet>
  );
}
