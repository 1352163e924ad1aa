import type { ReactNode } from 'react';
import { progressLine, type Progress } from '../../src/domain/progress.ts';
import type { Json } from '../api.ts';
import { useUser } from '../user.ts';

export function StepProgress({ progress: { activity, ...parts } }: { progress: Json<Progress> }): ReactNode {
  const { language } = useUser();
  const revived = activity?.kind === 'outage' ? { ...activity, since: new Date(activity.since) } : activity;
  return <small>{progressLine({ ...parts, ...(revived && { activity: revived }) }, language)}</small>;
}
