export interface Choice<Id = number> {
  id: Id;
  name: string;
}
