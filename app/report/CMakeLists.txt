podfit_folder(report USES podfit_advise podfit_model podfit_results)
podfit_tests(report USES podfit_report)
