import { attempt, UserError, fieldOf, readDeclaration, type Json, type Parameter } from "@fourfold/rules";
import { t } from "../../data/localize";
import { controlOf, type Control, type FormContext } from "./controls";

/** The validly declared parameters, each with its index in the stored list. */
export const validParameters = (stored: Json[]): (Parameter & { index: number })[] =>
  stored.flatMap((one, index) => {
    const parameter = attempt(() => readDeclaration(one, index));
    return parameter instanceof UserError ? [] : [{ ...parameter, index }];
  });

export function parameterControl(path: string, parameter: Parameter, context: FormContext): Control {
  const { ruling, value, label } = parameter;
  const control = controlOf(path, fieldOf(parameter), value, context, label);
  const usual = ruling ? attempt(() => context.world.rulingById(ruling)) : undefined;
  return typeof usual === "number" ? { ...control, placeholder: t("form.byRuling", { value: usual }) } : control;
}
