podfit_room(report USES podfit_advise podfit_input podfit_model)
podfit_tests(report USES podfit_report)
