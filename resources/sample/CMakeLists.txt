atlas_dotnet(sample PROJECT stand-in/StandIn.csproj WATCH ${CMAKE_CURRENT_SOURCE_DIR}
             ARGS -p:SampleDir=${PROJECT_BINARY_DIR}/${ATLAS_DATA_DIR}/sample)
