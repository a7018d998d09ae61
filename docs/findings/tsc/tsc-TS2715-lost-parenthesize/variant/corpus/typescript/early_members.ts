export abstract class Widget {
  abstract title: string;
  constructor(private depth: number) {
    console.log((this).title.length);
  }
}
