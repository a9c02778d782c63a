// What each internet address has sent in the last hour. It stays in memory, so no address is ever stored.
import { LRUCache } from "lru-cache";
import type { Phone } from "~/domain/phone";
import { HOUR, type Instant } from "~/domain/time";

export interface RecentRequest {
  id: string;
  phone: Phone | null;
  burst: string | null;
  at: Instant;
}

export class RecentRequests {
  private readonly bySource = new LRUCache<string, RecentRequest[]>({
    maxSize: 100_000,
    sizeCalculation: (sent) => sent.length,
  });

  from(source: string, now: Instant): RecentRequest[] {
    return (this.bySource.get(source) ?? []).filter(({ at }) => at > now - HOUR);
  }

  add(source: string, request: RecentRequest): void {
    this.bySource.set(source, [...this.from(source, request.at), request]);
  }
}
