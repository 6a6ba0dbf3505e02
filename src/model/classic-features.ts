import { eng } from "stopword";
import type { FeatureReader } from "./feature-reader.ts";
import { hashOf } from "./hash.ts";

const STOP_WORDS = new Set(eng);

/** The textbook's bag of words: lower case, without punctuation, numbers or stop words. */
export class ClassicFeatures implements FeatureReader {
  size = 0;
  hashes: number[] = [];
  readonly scale = 1;
  private words: string[] = [];

  read(text: string): void {
    this.words = wordsOf(text);
    this.hashes = this.words.map(hashOf);
    this.size = this.words.length;
  }

  name(feature: number): string {
    return this.words[feature];
  }

  phrase(feature: number): string {
    return this.words[feature];
  }

  isWord(): boolean {
    return true;
  }

  canMeet(name: string): boolean {
    return wordsOf(name)[0] === name;
  }
}

function wordsOf(text: string): string[] {
  return (text.toLowerCase().match(/[a-z]+/g) ?? []).filter((word) => !STOP_WORDS.has(word));
}
