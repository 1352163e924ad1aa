import { userInfo } from 'node:os';
import { readSettings } from '../app/settings.ts';
import { openNemo, type Nemo } from '../app/wiring.ts';
import { operatorNamed, type Person } from '../base/person.ts';
import { localDatabases, progress } from './terminal.ts';

export function open(): Promise<Nemo> {
  return openNemo(readSettings(process.env), {
    report: progress,
    onRestart: (failure) => (localDatabases.failure = failure),
  });
}

export function operator(name: string = userInfo().username): Person {
  return operatorNamed(name);
}
