podfit_folder(ref USES podfit_model)

# For app/advise and app/results: the same library, with one header alone.
foreach(header explain after_plan group_refusals)
  set(root ${PROJECT_BINARY_DIR}/include/ref_${header})
  file(MAKE_DIRECTORY ${root}/ref)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${header}.hpp ${root}/ref/${header}.hpp SYMBOLIC)
  add_library(podfit_ref_${header} INTERFACE)
  target_include_directories(podfit_ref_${header} INTERFACE ${root})
  target_link_libraries(podfit_ref_${header} INTERFACE podfit_model $<LINK_ONLY:podfit_ref>)
endforeach()
