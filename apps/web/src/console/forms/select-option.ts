export interface SelectOption<Id = number> {
  id: Id;
  name: string;
}
