export const COMBAT_TEMPLATES = "templates/sidebar/tabs/combat";

/** The table's own markup, at the paths by which systems refer to Foundry's templates. */
export const coreTemplates: Record<string, string> = {
  "templates/generic/tab-navigation.hbs": `
    <nav class="sheet-tabs tabs">
      {{#each tabs}}
        <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">
          {{#if icon}}<i class="{{icon}}" inert></i>{{/if}}
          {{#if label}}<span>{{localize label}}</span>{{/if}}
        </a>
      {{/each}}
    </nav>`,

  "templates/generic/form-footer.hbs": `
    <footer class="form-footer">
      {{#each buttons}}
        <button type="{{ifThen type type 'button'}}" class="{{cssClass}}" {{disabled disabled}}
          {{#if action}}data-action="{{action}}"{{/if}} {{#if name}}name="{{name}}"{{/if}}>
          {{#if icon}}<i class="{{icon}}" inert></i>{{/if}} <span>{{localize label}}</span>
        </button>
      {{/each}}
    </footer>`,

  [`${COMBAT_TEMPLATES}/header.hbs`]: `
    <header class="combat-tracker-header">
      <h2 class="encounter-title">
        {{#if combat.round}}{{localize "TABLE.Combat.Round" round=combat.round}}
        {{else}}{{localize (ifThen combat "TABLE.Combat.NotStarted" "TABLE.Combat.None")}}{{/if}}
      </h2>
      {{#if user.isGM}}
        {{#if combat}}<button type="button" data-action="addSelected">{{localize "TABLE.Combat.AddSelected"}}</button>
        {{else}}<button type="button" data-action="createCombat">{{localize "TABLE.Combat.Create"}}</button>{{/if}}
      {{/if}}
    </header>`,

  [`${COMBAT_TEMPLATES}/tracker.hbs`]: `
    <ol class="combat-tracker plain">
      {{#each turns}}
        <li class="combatant {{css}}" data-combatant-id="{{id}}" {{#if active}}aria-current="true"{{/if}}>
          <img class="token-image" src="{{img}}" alt="">
          <strong class="name">{{name}}</strong>
          <span class="token-initiative">{{initiative}}</span>
        </li>
      {{/each}}
    </ol>`,

  [`${COMBAT_TEMPLATES}/footer.hbs`]: `
    <nav class="combat-controls">
      {{#if (and combat user.isGM)}}
        {{#if combat.round}}
          <button type="button" data-action="previousTurn">{{localize "TABLE.Combat.Previous"}}</button>
          <button type="button" data-action="nextTurn">{{localize "TABLE.Combat.Next"}}</button>
        {{else}}
          <button type="button" data-action="startCombat">{{localize "TABLE.Combat.Start"}}</button>
        {{/if}}
        <button type="button" data-action="endCombat">{{localize "TABLE.Combat.End"}}</button>
      {{/if}}
    </nav>`,
};
