import { MongoBulkWriteError, MongoNetworkError, MongoServerError, MongoServerSelectionError } from 'mongodb';

/**
 * For a write that need not wait for the disk, because nothing relies on it. When MongoDB is killed, such a write may
 * vanish while the worker that made it lives on, so it must never be one that the worker goes on from.
 */
export const EXPENDABLE = { writeConcern: { w: 1 } };

/** A record as MongoDB holds it. */
export type Stored<Record> = Omit<Record, 'id'> & { _id: string };

export function toStored<Record extends { id: string }>({ id, ...rest }: Record): Stored<Record> {
  return { _id: id, ...rest };
}

export function fromStored<Record extends { _id: string }>({
  _id,
  ...rest
}: Record): Omit<Record, '_id'> & { id: string } {
  return { id: _id, ...rest };
}

/** Runs an insert, and says whether it was the first with its id. */
export async function isFirst(insert: Promise<unknown>): Promise<boolean> {
  try {
    await insert;
    return true;
  } catch (error) {
    if (error instanceof MongoServerError && error.code === 11_000) return false;
    throw error;
  }
}

/** Shutting down, stepping down, and not yet or no longer the primary. */
const HANDING_OVER = new Set<unknown>([91, 189, 262, 10_107, 11_600, 11_602, 13_435, 13_436]);

/** The database is restarting or out of reach. That says nothing of the work, which a sweep takes up again. */
export function isOutage(error: unknown): boolean {
  // A write of several records wraps the error that it met.
  if (error instanceof MongoBulkWriteError && error.errorResponse instanceof Error)
    return isOutage(error.errorResponse);
  if (error instanceof MongoServerError) return HANDING_OVER.has(error.code);
  return error instanceof MongoNetworkError || error instanceof MongoServerSelectionError;
}
