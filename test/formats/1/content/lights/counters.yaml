fortune: Fortune
opportunity: Opportunity
danger: Danger
