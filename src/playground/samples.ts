export const SAMPLES = {
  Nurse: `Registered Nurse, Surgical Ward

We are a 240-bed community hospital that has served the region for more than sixty years.

What you will do
• Assess patients before and after surgery and keep their care plans up to date.
• Administer medication and monitor its effects.
• Teach patients and their families how to care for wounds at home.

What you will bring
• Bachelor's degree in Nursing from an accredited programme.
• Must hold a current nursing licence and BLS certification.
• At least 2 years of experience in acute care.
• Knowledge of Epic or a similar records system is a plus.
• A calm, compassionate manner and excellent communication skills.

Benefits
• $38 to $46 an hour, with extra pay for nights.
• Medical, dental and vision insurance from your first day.`,

  "Data engineer": `Senior Data Engineer

About us
Our software plans deliveries for hundreds of grocers. We are a remote-first company of ninety people.

Responsibilities
• Design, build and operate the pipelines behind our demand forecasts.
• Review code and mentor two junior engineers.
• Work with analysts to define and monitor data quality checks.

Requirements
• 5+ years of experience in data engineering.
• Proficient in Python, SQL and Apache Spark.
• B.S. in Computer Science or a related field.
• Able to explain trade-offs clearly to non-technical colleagues.
• Willing to travel up to 10% of the time.

Nice to have
• Familiarity with Terraform, Kafka or dbt.

We are an equal opportunity employer and welcome applicants of every background.`,

  Electrician: `Maintenance Electrician (Night Shift)

A family-owned food manufacturer is adding a third production line and needs another electrician.

Duties:
- Inspect, repair and replace motors, drives and control panels.
- Diagnose faults quickly to keep the lines running.
- Record all completed work in the maintenance system.

Qualifications:
- High school diploma or GED, and a completed apprenticeship.
- Minimum of 3 years of industrial electrical experience.
- Working knowledge of PLCs and electrical schematics.
- Must be able to carry a 50 lb. motor and work at heights.
- A dependable team player who stays calm under pressure.

We offer a tool allowance, paid overtime and 20 days of holiday.`,

  "Shop manager": `Assistant Shop Manager

Our garden centres have been helping people grow things since 1984. You will lead a team of twelve on the shop floor, \
plan the weekly rota and handle customer complaints. You will also order stock and prepare the monthly sales report.

You have at least one year of supervisory experience in retail. You are friendly, organised and good at motivating \
others. Proficiency in Excel is preferred. You must be available to work weekends.

The salary is £27,000 a year, with a staff discount and a pension.`,

  "One sentence": "Willing to travel to customer sites twice a month.",
};
